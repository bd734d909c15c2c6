import { screen, within } from "@testing-library/react";
import { watchScreen } from "../__tests__/browser";
import { renderInSite, site } from "../__tests__/in-site";
import { ContactBar } from "./contact-bar";
import { Header } from "./header";
import { menuRoom } from "./menu-room";

const group = (key, count, listed = count) => ({
  ...site.menus.families.find((family) => family.key === key),
  count,
  nodes: Array.from({ length: listed }, (_, n) => ({
    name: `${key} ${n}`,
    to: `/solutions/${key}-${n}`,
  })),
});

function open(changes, place) {
  renderInSite(<Header items={site.navigation.header} place={{ form: "/contact", ...place }} />, {
    menus: { families: [group("cloud", 200, 2), group("cybersecurity", 0), group("it", 1)] },
    ...changes,
  });
  const menu = screen.getByLabelText(site.wording.header.navigation).querySelector("details");
  const under = (name) =>
    [...within(menu).getByText(name).closest("li").querySelectorAll("a + ul a")].map(
      (link) => `${link.textContent} ${link.pathname}`,
    );
  return { menu, under };
}

beforeEach(() => {
  watchScreen();
  window.matchMedia = () => Object.assign(new EventTarget(), { matches: false });
});

test("a family too long for the menu ends on a link to the rest, and is still marked", () => {
  const { menu, under } = open({}, { family: "cloud", address: "/solutions/cloud-150" });
  expect(under("Cloud Services")).toEqual([
    "cloud 0 /solutions/cloud-0",
    "cloud 1 /solutions/cloud-1",
    "All 200 solutions /cloud-services",
  ]);
  expect(under("IT Services")).toEqual(["it 0 /solutions/it-0"]);
  expect(under("Cybersecurity")).toEqual([]);
  expect(menu.querySelector("summary")).toHaveAttribute("aria-current", "true");
});

test("a firm may lack a family, and its families may share a page", () => {
  const shared = { to: "/services", sharesPage: true };
  const families = [
    { ...group("cloud", 200, 2), ...shared, title: "Sky" },
    { ...group("it", 1), ...shared, title: "Desk" },
  ];
  const { under } = open({ menus: { families } });
  expect(under("Sky")).toHaveLength(3);
  expect(under("Desk")).toHaveLength(1);
});

test.each([
  [undefined, "Talk to Us", "/contact"],
  ["https://book.example.com/us", "Book a Call", "https://book.example.com/us"],
])("with bookingUrl %s the button is %s", (bookingUrl, label, to) => {
  open({ company: { ...site.company, bookingUrl } });
  for (const words of screen.getAllByText(label))
    expect(words.closest("a")).toHaveAttribute("href", to);
});

test.each([
  [6, "roomy"],
  [8, "tight"],
  [11, "wide"],
  [14, "none"],
])("%i items are fitted as %s", (length, room) => {
  const items = Array.from({ length }, () => ({ type: "link", name: "Careers" }));
  expect(menuRoom(items, "Talk to Us")).toBe(room);
});

test.each([
  ["/about", "tel:+13135550100"],
  ["/emergency", "tel:+13135550199"],
])("the contact bar on %s dials %s", (address, href) => {
  renderInSite(<ContactBar place={{ address, form: "/contact" }} />, {
    company: { ...site.company, emergencyLink: "tel:+13135550199" },
  });
  expect(screen.getByText("Call").closest("a")).toHaveAttribute("href", href);
});
