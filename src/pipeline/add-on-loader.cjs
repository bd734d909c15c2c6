/**
 * Has a template import the file that its page names as `?__contentFilePath=`.
 * @type {import("webpack").LoaderDefinitionFunction}
 */
module.exports = function (source) {
  const file = this.resourceQuery.replace(/^\?__contentFilePath=|&export=\w+$/g, "");
  return `${source}\nimport ${JSON.stringify(file)};`;
};
