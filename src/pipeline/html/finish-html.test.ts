import { finishHtml } from "./finish-html";

const HEAD =
  '<style data-href="/a.css">a{b:"$&"}</style><script type="application/ld+json">{}</script>';
const TEXT =
  '<script id="boot">boot()</script><div id="___gatsby">Café<!-- -->&lt;/body&gt; <svg><use href="#a"/></svg></div>';

const fromGatsby = (
  body,
) => `<!DOCTYPE html><html><head><meta name="generator" content="Gatsby"/>${HEAD}</head><body>${body}<script id="gatsby-script-loader">window.pagePath="/"</script><!-- slice-start id="_gatsby-scripts-1" -->
  <script id="gatsby-chunk-mapping">window.___chunkMapping=""</script>
<script src="/app-old.js" async></script><!-- slice-end id="_gatsby-scripts-1" --></body></html>`;

const scripts = (pagePath = "/") => ({ globals: { pagePath }, scripts: ["/app-a.js"] });

test("leaves the page's own text untouched, with one block in place of Gatsby's scripts", () => {
  expect(finishHtml(fromGatsby(TEXT), scripts())).toEqual({
    html: `<!DOCTYPE html><html><head>${HEAD}</head><body>${TEXT}<script type="application/json" id="page-scripts">{"globals":{"pagePath":"/"},"scripts":["/app-a.js"]}</script></body></html>`,
    scripts: ["boot()"],
    styles: ['a{b:"$&"}'],
  });
});

test("no value can close the block", () => {
  const { html } = finishHtml(fromGatsby(TEXT), scripts("</script>"));
  expect(JSON.parse(/"page-scripts">(.*?)<\/script>/.exec(html)[1]).globals.pagePath).toBe(
    "</script>",
  );
});
