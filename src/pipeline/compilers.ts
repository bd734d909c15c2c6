// Most of a production build's time would go to Babel, Terser and cssnano. SWC and esbuild do their
// work, except for what only Gatsby's own Babel plugins can do.
import { readFileSync } from "node:fs";
import path from "node:path";
import { transform } from "esbuild";
import type { CreateWebpackConfigArgs, PreprocessSourceArgs } from "gatsby";
import TerserPlugin from "terser-webpack-plugin";
import type { Configuration, RuleSetRule, RuleSetUseItem } from "webpack";
import { viewIn } from "./views";

interface Request {
  realResource: string;
  resourceQuery: string;
}

/** Those plugins split a template from its Head, and take out queries and prop types. */
const needsBabel = ({ realResource, resourceQuery }: Request): boolean =>
  resourceQuery !== "" ||
  /graphql`|useStaticQuery\(|prop-types/.test(readFileSync(realResource, "utf8"));

const swc = ({ realResource }: Request): RuleSetUseItem => ({
  loader: "swc-loader",
  options: {
    swcrc: false,
    isModule: "unknown",
    jsc: {
      target: "es2022",
      parser: /\.tsx?$/.test(realResource)
        ? { syntax: "typescript", tsx: realResource.endsWith("x") }
        : { syntax: "ecmascript", jsx: true },
      transform: { react: { runtime: "automatic" } },
    },
  },
});

const minifyCss = (files: Record<string, string>): Promise<{ code: string }> =>
  transform(Object.values(files).join(""), { loader: "css", minify: true, charset: "utf8" });

export function swapCompilers(
  { module, optimization }: Configuration,
  { plugins }: CreateWebpackConfigArgs,
): void {
  const rules = module!.rules as RuleSetRule[];
  // gatsby-plugin-typescript adds a second rule, which would compile each file again.
  const [scripts, again] = rules.filter(
    ({ test, resourceQuery }) => !resourceQuery && test instanceof RegExp && test.test("a.tsx"),
  );
  module!.rules = rules.filter((rule) => rule !== again);
  const babel = scripts!.use as (request: Request) => RuleSetUseItem[];
  const use = (request: Request) => (needsBabel(request) ? babel(request) : [swc(request)]);
  scripts!.use = use as RuleSetRule["use"];

  if (!optimization?.minimizer) return;
  optimization.minimizer = [
    new TerserPlugin({
      minify: TerserPlugin.swcMinify,
      parallel: false,
      // The licenses stand beside each script. The usual notice repeats its hashed name.
      extractComments: { banner: "see *.LICENSE.txt" },
    }),
    plugins.minifyCss({ minify: minifyCss, parallel: false }),
  ];
}

/**
 * Gatsby would parse its plugins, the model and every test for queries, and warn of the query of
 * a tool that no page has. It gets an empty file.
 */
export function skipFilesWithoutQueries(args: PreprocessSourceArgs): string | undefined {
  const file = path.relative(".", args.filename).replaceAll(path.sep, "/");
  const [, name] = /^src\/templates\/(.+-page|listing)\.tsx$/.exec(file) ?? [];
  const isUnused =
    name &&
    process.env.NODE_ENV === "production" &&
    !viewIn<string[]>(args, "templates").includes(name);
  return isUnused || /node_modules\/|\.test\.|^src\/(model|pipeline|schema)\//.test(file)
    ? ";"
    : undefined;
}
