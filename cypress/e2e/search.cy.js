import wording from "../../fixtures/released/site/wording.json";
import notFound from "../../fixtures/released/pages/404.json";
import search from "../../fixtures/released/site/search.json";
import { expectItems } from "../support/contact-form";
import { hold } from "../support/slow";

const words = search.dialog;
const INDEX = "/search-index.json";

const button = () => cy.get(`header button[aria-label="${search.label}"]`);
const field = () => cy.get("dialog[open] [role=combobox]");
const status = () => cy.get("dialog[open] [role=status]");
const options = () => cy.get("dialog[open] [role=option]");
const downloads = () =>
  cy
    .window()
    .then((win) => win.performance.getEntriesByType("resource"))
    .then((entries) => entries.filter(({ name }) => /\/search-/.test(name)));

describe("search", () => {
  it("downloads nothing until it opens, and works by keyboard", () => {
    cy.open("/about");
    cy.get("h1").realClick();
    button().realHover();
    cy.realPress("/");
    cy.get("dialog").should("not.exist");
    downloads().should("have.length", 0);

    cy.realPress(["Control", "k"]);
    field().should("have.focus");
    status().should("have.text", words.suggest);
    downloads().should("have.length", 2);
    cy.checkAxe("dialog");

    cy.realType("backup");
    cy.realPress(["Control", "k"]);
    field().should("have.value", "backup");
    options().then(({ length }) => {
      status().should("have.text", words.many.replace("{count}", length));
    });
    options()
      .first()
      .find("mark")
      .contains(/backup/i);
    cy.checkAxe("dialog");

    cy.realPress("ArrowUp");
    options().last().should("have.attr", "aria-selected", "true").and("be.visible");
    cy.realPress("ArrowDown");
    cy.realPress("ArrowDown");
    options()
      .eq(1)
      .then(([{ id, pathname }]) => {
        field().should("have.attr", "aria-activedescendant", id);
        cy.realPress("Enter");
        cy.location("pathname").should("equal", pathname);
      });
    cy.get("dialog").should("not.exist");
  });

  it("closes by Escape, and gives focus back", () => {
    cy.open("/about");
    button().realClick();
    field().should("have.focus");
    cy.realType("vpn");
    cy.realPress("Escape");
    cy.get("dialog").should("not.exist");
    button().should("have.focus");
  });

  it("opens from the 404 page on a small phone, and works by pointer", () => {
    cy.viewport(320, 640);
    cy.open("/no-such-page", { failOnStatusCode: false });
    cy.get("html").should(([html]) => expect(html.scrollWidth).to.equal(html.clientWidth));
    cy.contains("main button", notFound.hero.search).click();
    cy.contains("dialog button", words.suggestions[0]).click();
    field().should("have.value", words.suggestions[0]).and("have.focus");
    options()
      .first()
      .then(([link]) => {
        cy.wrap(link).click();
        cy.location("pathname").should("equal", link.pathname);
      });
    cy.get("dialog").should("not.exist");
  });

  it("offers contact when nothing is found", () => {
    cy.open("/about");
    button().click();
    field().type("zzyzx");
    status().should("have.text", words.none);
    cy.checkAxe("dialog");
    cy.contains("dialog a", words.contact.label).click();
    cy.location("pathname").should("equal", words.contact.to);
    expectItems("zzyzx");
  });

  it("keeps an early Enter until the index has come, and offers ways out under results", () => {
    const release = hold({ url: INDEX, times: 1 });
    cy.open("/about");
    button().click();
    field().type("virtualization{enter}");
    status()
      .should("have.text", wording.controls.loading)
      .then(() => release());
    cy.location("pathname").should("equal", "/solutions/virtualization");
    cy.get("dialog").should("not.exist");

    button().click();
    field().type("backup");
    cy.get(".search-ways a")
      .should("have.length", 1)
      .and("be.visible")
      .and("have.attr", "href", "/contact");
    field().type(" was hacked");
    cy.get('.search-ways a[href="/emergency"]').should("be.visible");
  });

  it("explains a failed load, and keeps the query through a retry", () => {
    cy.expectProblem("HTTP 503");
    cy.intercept({ url: INDEX, times: 1 }, { statusCode: 503 });
    cy.open("/about");
    button().click();
    field().type("hacked");
    status().should("have.text", wording.controls.loadFailed);
    cy.checkAxe("dialog");
    cy.contains("dialog button", search.retry).click();
    options().should("have.length.above", 1);
    field().should("have.value", "hacked").and("have.focus");
  });

  it("finds a page that was deployed after the tab last searched", () => {
    cy.open("/about");
    button().click();
    field().type("zzyzx");
    status().should("have.text", words.none);
    cy.realPress("Escape");
    cy.get("dialog").should("not.exist");
    cy.request(INDEX).then(({ body }) => {
      const added = { ...body.entries[0], path: "/added", title: "Zzyzx" };
      cy.intercept(INDEX, { ...body, entries: [...body.entries, added] });
    });
    button().click();
    field().type("zzyzx");
    status().should("have.text", words.one);
  });
});
