// Has a template import the file that its page names as `?__contentFilePath=`.
module.exports = function (source) {
  const [, file] = /__contentFilePath=(.+?)(&export=\w+)?$/.exec(this.resourceQuery);
  return `${source}\nimport ${JSON.stringify(file)};`;
};
