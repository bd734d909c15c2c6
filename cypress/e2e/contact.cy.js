import company from "../../fixtures/released/site/company.json";
import {
  banner,
  expectError,
  expectItems,
  expectOneMail,
  expectOtherWays,
  expectValues,
  FAILURE,
  field,
  fill,
  form,
  goTo,
  send,
  sendButton,
  SUCCESS,
  UNVERIFIED,
  visitor,
} from "../support/contact-form";
import { hold, openEarly } from "../support/slow";

const EMPTY = { name: "", email: "", phone: "", company: "", subject: "", message: "" };
const check = () => cy.get('[data-name="token"]');
// Leaving the page any earlier would cut off the config's request, which is logged.
const widgetShown = () => cy.get("[data-fake-turnstile]");
const expectPosts = (count) => cy.get("@post.all").should("have.length", count);
const retry = () => cy.contains("button", "Try again").click();
const configure = (changes) =>
  cy.intercept("/api/contact-form-config", (request) =>
    request.continue(({ body }) => void Object.assign(body, changes)),
  );

/** Lets a test end the page's long waits, while its short timers run as usual. */
function holdLongTimers(win) {
  const { setTimeout, clearTimeout } = win;
  const held = new Map();
  win.setTimeout = (work, ms, ...rest) => {
    const id = setTimeout(work, ms, ...rest);
    if (ms >= 5000) held.set(id, { work, ms });
    return id;
  };
  win.clearTimeout = (id) => (held.delete(id), clearTimeout(id));
  win.pass = (time) =>
    held.forEach(({ work, ms }, id) => ms <= time && (win.clearTimeout(id), work()));
}
const pass = (ms) => cy.window().then((win) => win.pass(ms));

beforeEach(() => cy.intercept("POST", "/api/contact").as("post"));

describe("sending a message", () => {
  it("delivers every field unchanged, shows the reference, and starts afresh", () => {
    const typed = {
      name: "Tést Vísitor 测试",
      email: "o'neil+it@mail.example.co.uk",
      phone: "+1 (313) 555-0142 x12",
      company: "Café <b>&</b> Co",
      subject: "Backups 🙂",
      message: "Première ligne\n第二行 🙂",
    };
    cy.open("/contact");
    cy.turnstile()
      .its("renders.0")
      .should("include", { theme: "dark", size: "normal", "refresh-expired": "auto" });
    cy.checkAxe();
    fill({ ...typed, email: ` ${typed.email} ` });
    send();
    banner(SUCCESS).parent().should("have.focus");
    cy.wait("@post").then(({ request, response }) => {
      expect(request.body).to.have.all.keys(...Object.keys(typed), "token", "website", "source");
      form().should("contain", `Your reference is ${response.body.reference}.`);
      cy.task("mail:wait").then(([mail]) => {
        expect(mail.from.address).to.equal("website@example.com");
        expect(mail.replyTo).to.deep.equal({ name: typed.name, address: typed.email });
        for (const value of [...Object.values(typed), response.body.reference])
          expect(mail.text).to.include(value);
      });
    });
    expectValues(EMPTY);
    cy.turnstile().its("resets").should("equal", 1);
    cy.checkAxe();

    fill();
    send();
    cy.task("mail:wait", 2).its("1.text").should("include", visitor.message);
  });

  it("sends once on a double click, and says that it is sending", () => {
    const release = hold({ method: "POST", url: "/api/contact" });
    cy.open("/contact");
    fill();
    cy.turnstile().its("tokens").should("have.length", 1);
    sendButton().realClick({ clickCount: 2 });
    sendButton().should("be.disabled").and("have.text", "Sending Your Message...");
    cy.then(() => release());
    expectOneMail();
    expectPosts(1);
  });

  it("arrives when autofill completes every field it can, without a single event", () => {
    cy.open("/contact");
    field("website").should("not.be.visible").and("have.attr", "tabindex", "-1");
    form()
      .find("input:visible, textarea:visible")
      .should("have.length", 6)
      .each(([control]) => void (control.value = visitor[control.name] ?? "Filled in"));
    send();
    expectOneMail();
  });

  it("drops the message without a word when the spam trap is filled", () => {
    cy.open("/contact");
    fill({ ...visitor, website: "https://example.org" });
    send();
    sendButton().should("be.enabled");
    form().find('[role="alert"]').should("not.exist");
    expectPosts(0);
  });

  it("succeeds once the message is stored, though the mail server refuses the login", () => {
    cy.task("mail:mode", "refuse");
    cy.open("/contact");
    fill();
    send();
    banner(SUCCESS);
    cy.wait("@post").then(({ response }) =>
      cy.task("store:keys").invoke("join").should("include", response.body.reference),
    );
  });

  it("keeps one script and one widget over three visits, and the draft with them", () => {
    cy.open("/contact");
    fill();
    for (let trip = 0; trip < 3; trip++) ["/about", "/contact"].forEach(goTo);
    expectValues(visitor);
    widgetShown().should("have.length", 1);
    cy.get('script[src*="challenges.cloudflare.com"]').should("have.length", 1);
    cy.turnstile().its("scriptRequests").should("equal", 1);
    send();
    expectOneMail();
  });
});

describe("the form's errors", () => {
  it("names each missing field, focuses the first, and clears each as it is edited", () => {
    cy.turnstileMode("manual");
    cy.open("/contact");
    field("name").type("  {enter}");
    expectError(field("name").should("have.focus"), "Name is required");
    expectError(field("email"), "Email is required");
    expectError(field("message"), "Message is required");
    expectError(check(), UNVERIFIED);
    form().find('[aria-invalid="true"]').should("have.length", 3);
    cy.checkAxe();

    field("name").type("T");
    form().should("not.contain", "Name is required").and("contain", "Email is required");
    for (const email of ["visitor@example", "a@example.org, b@example.org", "a@b.co\nc@d.co"]) {
      fill({ email });
      form().should("not.contain", "valid email");
      sendButton().click();
      expectError(field("email").should("have.focus"), "Please enter a valid email address");
    }
    expectPosts(0);
  });

  it("sends nothing without a token, however it was lost, and clears the error when one comes", () => {
    cy.expectProblem("Turnstile error: 300010");
    cy.turnstileMode("manual");
    cy.open("/contact");
    fill();
    for (const loss of [null, "expire", "timeout", "error"]) {
      if (loss) cy.fireTurnstile(loss);
      sendButton().click();
      expectError(check().should("have.focus"), UNVERIFIED);
      cy.fireTurnstile("solve");
      form().should("not.contain", UNVERIFIED);
    }
    expectPosts(0);
    send();
    expectOneMail();
  });

  it("shows the banner and keeps the text after each bad reply, then sends with a fresh token", () => {
    const replies = [
      { statusCode: 200, headers: { "content-type": "text/html" }, body: "<p>Hello</p>" },
      { statusCode: 429, body: "" },
      { statusCode: 200, body: { ok: false } },
      { statusCode: 500, body: { ok: true } },
    ];
    cy.expectProblem("HTTP 200, content type text/html");
    cy.allowProblem("Sending the message failed");
    cy.open("/contact");
    fill();
    replies.forEach((reply, index) => {
      cy.intercept({ method: "POST", url: "/api/contact", times: 1 }, reply);
      send();
      cy.turnstile()
        .its("resets")
        .should("equal", index + 1);
      banner(FAILURE).parent().should("have.focus");
      expectValues(visitor);
    });
    expectOtherWays();
    cy.checkAxe();
    send();
    expectOneMail();
    form().should("not.contain", FAILURE);
  });

  it("delivers one message when the reply to a verified send is lost and it is sent again", () => {
    cy.expectProblem("Sending the message failed");
    cy.intercept({ method: "POST", url: "/api/contact", times: 1 }, (request) =>
      request.continue((response) => response.send(502, "Bad gateway")),
    );
    cy.open("/contact");
    fill();
    send();
    banner(FAILURE);
    send();
    expectOneMail();
    cy.task("verifier:spent").should("have.length", 2);
  });

  it("gives up on a request that hangs", () => {
    cy.expectProblem("No reply in time");
    cy.intercept("POST", "/api/contact", { delay: 60_000 });
    cy.open("/contact", { onBeforeLoad: holdLongTimers });
    fill();
    send();
    sendButton().should("be.disabled");
    pass(30_000);
    banner(FAILURE);
    expectValues(visitor);
    sendButton().should("be.enabled");
  });
});

describe("when the check cannot run", () => {
  for (const mode of ["blocked", "silent"]) {
    it(`explains a ${mode} script, offers other ways, and recovers on a retry`, () => {
      cy.expectProblem("The security check did not");
      cy.turnstileMode(mode);
      cy.open("/contact", { onBeforeLoad: holdLongTimers });
      cy.turnstile().its("scriptRequests").should("equal", 1);
      if (mode === "silent") pass(10_000);
      banner("The security check is not responding");
      fill();
      expectOtherWays();
      cy.checkAxe();
      cy.turnstileMode("solve");
      retry();
      check().should("have.focus");
      send();
      expectOneMail();
    });
  }

  it("explains a failed config, and recovers on a retry", () => {
    cy.expectProblem("HTTP 500");
    cy.intercept({ url: "/api/contact-form-config", times: 1 }, { statusCode: 500 });
    cy.open("/contact");
    fill();
    banner("could not reach our server");
    expectOtherWays();
    retry();
    send();
    expectOneMail();
  });

  it("offers phone and e-mail in place of Send on a site without keys", () => {
    configure({ verification: "unavailable", siteKey: null });
    cy.open("/contact");
    form().should("contain", "This form cannot send right now");
    fill();
    expectOtherWays();
    sendButton().should("not.exist");
    cy.turnstile().its("scriptRequests").should("equal", 0);
    cy.checkAxe();
  });

  it("labels the stand-in, and says that a preview delivers nothing", () => {
    configure({ verification: "stand-in", siteKey: null, preview: true });
    cy.open("/contact");
    form().should("contain", "never delivered");
    check().contains("label", "Stand-in check").click().find("input").should("be.checked");
    cy.checkAxe();
  });

  it("puts nothing in the URL with scripts off, and shows phone and e-mail", () => {
    cy.open("/contact", { scripts: false });
    fill();
    form().then(([element]) => element.requestSubmit());
    form().contains("p", "needs JavaScript").should("be.visible").and("contain", company.phone);
    cy.contains("main a", company.email).should("be.visible");
    expectValues(visitor);
    cy.location("search").should("equal", "");
  });
});

describe("the draft", () => {
  it("keeps what is typed while scripts load, and Enter then puts nothing in the URL", () => {
    cy.turnstileMode("manual");
    const letScriptsIn = openEarly("/contact", "/page-data/contact/page-data.json");
    fill();
    field("name").focus().realPress("Enter");
    check().should("contain", company.phone).and("contain", company.email);
    letScriptsIn();
    expectError(check(), UNVERIFIED);
    cy.location("search").should("equal", "");
    cy.fireTurnstile("solve");
    send();
    expectOneMail();
  });

  it("keeps text and focus when an extension has put an element of its own in the form", () => {
    // React reports that it drew the page afresh.
    cy.on("uncaught:exception", ({ message }) => !/React error #4(18|23)/.test(message));
    cy.allowProblem("Minified React error");
    const letScriptsIn = openEarly("/contact");
    field("email").then(([email]) => email.after(email.ownerDocument.createElement("ext-icon")));
    fill();
    field("message").type("{leftArrow}");
    letScriptsIn();
    cy.get("ext-icon").should("not.exist");
    field("message").should("have.focus");
    cy.realType("!");
    expectValues({ ...visitor, message: visitor.message.replace(/\.$/, "!.") });
    widgetShown();
  });

  it("keeps items and text over a page load, and is gone after a success that is seen on another page", () => {
    const release = hold({ method: "POST", url: "/api/contact" });
    cy.open("/contact#about=Backups");
    fill({ ...visitor, message: "Two logins" });
    widgetShown();
    // The full load below may cut off the portal's own request.
    cy.allowProblem("Preload failed");
    cy.open("/portal?utm_source=letter");
    // As for a new tab: a copy of the link is followed by the browser, not by the router.
    cy.contains("a", "Request Portal Access")
      .trigger("contextmenu")
      .then(([link]) => link.ownerDocument.body.appendChild(link.cloneNode()).click());
    expectItems("Backups", "Portal access request");
    cy.location("hash").should("equal", "");
    expectValues({ subject: "", message: "Two logins" });
    send();
    goTo("/about");
    cy.then(() => release());
    cy.contains("aside", SUCCESS).should("be.visible");
    cy.checkAxe("body > div:first-child");
    cy.task("mail:wait")
      .its(0)
      .should(({ subject, text }) => {
        expect(subject).to.include("Portal access request");
        expect(text).to.include("Asked from: /portal").and.include("utm_source: letter");
      });
    goTo("/contact");
    expectValues(EMPTY);
    expectItems();
  });
});

it("has the first field within 400 px of the top of a 390 px phone", () => {
  cy.viewport(390, 844);
  cy.open("/contact");
  field("name").should(([name]) => expect(name.getBoundingClientRect().top).to.be.below(400));
  widgetShown();
});

describe("the widget's place", () => {
  for (const [width, size] of [
    [320, "compact"],
    [375, "normal"],
  ]) {
    it(`is kept ready and holds the whole ${size} widget at ${width} px`, () => {
      const release = hold("/api/contact-form-config");
      cy.viewport(width, 700);
      cy.open("/contact");
      check().then(([{ offsetHeight }]) => {
        release();
        cy.get(`[data-fake-turnstile="${size}"]`).should(([widget]) => {
          const page = widget.ownerDocument.documentElement;
          expect(widget.getBoundingClientRect().right).to.be.at.most(page.clientWidth);
          expect(page.scrollWidth).to.equal(page.clientWidth);
        });
        check().should("have.prop", "offsetHeight", offsetHeight);
      });
    });
  }
});
