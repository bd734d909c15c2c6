import path from "node:path";
import type { CreateWebpackConfigArgs } from "gatsby";
import type { Compiler } from "webpack";
import { ICON_FILE } from "./art/write-icons";
import { bootScript } from "./boot-script";
import { FONTS_FILE, THEME_FILE } from "./brand/addresses";
import { swapCompilers } from "./compilers";

interface Rule {
  oneOf?: Rule[];
  use?: unknown;
  options?: {
    limit?: number;
    modules?: { localIdentName?: string };
    postcssOptions?: { config?: boolean };
  };
}

function tuneLoaders(rule: Rule, production: boolean): void {
  const { options } = rule;
  // Class names ship in the HTML, the CSS and the script, so production gets short ones.
  if (production && options?.modules?.localIdentName)
    options.modules.localIdentName = "[hash:base64:5]";
  // A small font would otherwise be inlined in the styles, and so in every page.
  if (options?.limit) options.limit = 1;
  // Otherwise the disk is searched for a PostCSS config, once for each style sheet.
  if (options?.postcssOptions) options.postcssOptions.config = false;
  const loaders: Rule[] = Array.isArray(rule.use) ? rule.use : [];
  for (const inner of [...(rule.oneOf ?? []), ...loaders]) tuneLoaders(inner, production);
}

/** Chrome then compiles a script off the main thread as it arrives, not function by function on it. */
const compileEarly = (compiler: Compiler): void =>
  new compiler.webpack.BannerPlugin({
    banner: "//# allFunctionsCalledOnLoad",
    raw: true,
    test: /\.js$/,
    // After the minifier, which drops comments.
    stage: compiler.webpack.Compilation.PROCESS_ASSETS_STAGE_OPTIMIZE_SIZE + 1,
  }).apply(compiler);

const isNot = (name: string) => (plugin: object) => plugin.constructor.name !== name;

export function configureWebpack(args: CreateWebpackConfigArgs): void {
  const { stage, actions, plugins, getConfig } = args;
  const config = getConfig();
  // Gatsby's own ESLint run knows nothing of this project's rules; `npm run lint` has them.
  config.plugins = config.plugins.filter(isNot("ESLintWebpackPlugin"));
  // No stylesheet depends on coming after another, so a differing order is not worth a warning.
  for (const plugin of config.plugins) {
    if (plugin.constructor.name === "MiniCssExtractPlugin") plugin.options.ignoreOrder = true;
  }
  config.plugins.push(
    plugins.define({
      ICON_ADDRESS: JSON.stringify(ICON_FILE.address),
      BOOT_SCRIPT: JSON.stringify(bootScript()),
      BUILD_YEAR: new Date().getFullYear(),
    }),
  );
  for (const rule of config.module.rules) tuneLoaders(rule, stage.startsWith("build"));
  config.module.rules.push({
    resourceQuery: /__contentFilePath=/,
    enforce: "post",
    loader: path.resolve("src/pipeline/add-on-loader.cjs"),
  });
  // There is no theme to shadow, and looking for one slows every import.
  config.resolve.plugins = config.resolve.plugins.filter(
    isNot("GatsbyThemeComponentShadowingResolverPlugin"),
  );
  // Every browser in package.json has all that the code uses; Babel's guesses add only weight.
  config.resolve.plugins = config.resolve.plugins.filter(isNot("CoreJSResolver"));
  config.resolve.alias = { "core-js/modules": false, ...config.resolve.alias };
  config.resolve.alias["theme.css"] = path.resolve(THEME_FILE);
  config.resolve.alias["look-fonts"] = path.resolve(FONTS_FILE);
  if (stage.startsWith("build")) {
    // Every build starts clean, so nothing would read the cache.
    config.cache = false;
    config.devtool = false;
    swapCompilers(config, args);
  }
  if (stage === "build-javascript") {
    config.plugins.push(compileEarly);
    // Gatsby has webpack wrap modules in ES5, whatever the browsers in package.json can read.
    config.target = ["web", "es2020"];
    // Gatsby puts this in every page's script, and calls it only under `gatsby develop`.
    config.resolve.alias["@builder.io/partytown/integration"] = false;
    // A smaller file of shared code costs more, compressed apart, than a copy in each template.
    config.optimization.splitChunks.cacheGroups.shared.minSize = 30_000;
    // Every page carries the names of these files, and Gatsby's are hashes of 40 digits.
    config.optimization.splitChunks.cacheGroups.shared.name = false;
    // A page inlines its own styles and those it shares, where Gatsby would give it the whole site's.
    Object.assign(config.optimization.splitChunks.cacheGroups.styles, {
      name: false,
      minChunks: 2,
    });
  }
  actions.replaceWebpackConfig(config);
}
