import { firstLoadFiles } from "../../pipeline/__tests__/first-load";
import { pages, read } from "../../pipeline/__tests__/site";

const routesWhere = (holds) => pages.filter(holds).map(({ route }) => route);
const runs = (words) => (page) => firstLoadFiles(page).some((file) => read(file).includes(words));

test("only the pages that have an embed load its code and its styles", () => {
  const embedding = routesWhere(({ html }) => / data-kind="(video|map|calendar)"/.test(html));
  expect(embedding).toEqual(["/blog/a-marina-keeps-its-bookings", "/marinas", "/prices"]);
  expect(routesWhere(runs("picture-in-picture"))).toEqual(embedding);
  expect(routesWhere(({ html }) => html.includes("56.25cqi"))).toEqual(embedding);
});

test("only the page that has an estimate loads its code", () => {
  expect(routesWhere(runs(".minimum"))).toEqual(["/prices"]);
});
