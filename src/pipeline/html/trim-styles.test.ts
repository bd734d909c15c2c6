import { MOST_VERSIONS, trimStyles } from "./trim-styles";

const page = (classes) => `<p class="${classes}">Write class=&quot;b&quot; here</p>`;

test.each([
  [".a{x:1}.b{x:2}.a .b{x:3}.b,.a{x:4}", ".a{x:1}.b,.a{x:4}"],
  [".u\\+A{x:1}.u\\+B{x:2}", ".u\\+A{x:1}"],
  ["@media print{.b{x:1}}@media screen{.b{x:2}.a{x:3}}", "@media screen{.a{x:3}}"],
])("%s becomes %s", (css, trimmed) => {
  expect(trimStyles(css, [page("a u+A")])).toEqual([trimmed]);
});

test.each([
  ".a:not(.b){x:1}",
  ":is(.a,.b){x:1}",
  "[data-js] .a[open]:hover{x:1}",
  "h3::after{x:1}",
  "@keyframes k{0%{x:1}12.5%{x:2}to{x:3}}",
])("%s stays, since it may come to apply without React", (css) => {
  expect(trimStyles(css, [page("a")])).toEqual([css]);
});

test("many pages share a few versions, each with every rule of its pages", () => {
  const names = Array.from({ length: 100 }, (_, index) => `c${index}`);
  const versions = trimStyles(names.map((name) => `.${name}{x:1}`).join(""), names.map(page));
  expect(new Set(versions).size).toBe(MOST_VERSIONS);
  for (const [index, name] of names.entries()) {
    expect(versions[index]).toContain(`.${name}{`);
    expect(versions[index].split("}").length).toBeLessThanOrEqual(10);
  }
});
