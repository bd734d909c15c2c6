import type { WrapPageElementBrowserArgs } from "gatsby";
import type { ReactElement, ReactNode } from "react";
import { Announcement } from "../features/announcement/announcement";
import { MotionToggle } from "../features/motion/motion-toggle";
import { Here } from "../ui/link";
import { Tag } from "../ui/marks";
import { SiteContext } from "../ui/site-context";
import { ContactBar } from "./contact-bar";
import { Footer } from "./footer";
import { Header, SkipLink } from "./header";
import type { PageFacts } from "./place";
import { usePreloading } from "./use-preloading";
import { useSiteQuery } from "./use-site-query";

function Layout({ page, children }: { page: PageFacts; children: ReactNode }): ReactElement {
  const site = useSiteQuery();
  const { navigation, wording } = site;
  const { pages, legal, blog } = site.menus;
  const listedIn = (menu: string, own: { name: string; to?: string }[]) => [
    ...pages.filter((page) => page.menu === menu),
    // The owner may have given the blog a place of their own choosing.
    ...(blog && !own.some(({ to }) => to === blog.to) ? [blog] : []),
  ];
  usePreloading(pages);

  const place = { ...page, form: page.hasForm ? "#contact-form" : wording.solution.contact };
  const menus = [
    navigation.services,
    {
      ...navigation.quickLinks,
      items: [...navigation.quickLinks.items, ...listedIn("footer", navigation.quickLinks.items)],
    },
  ];

  return (
    <SiteContext.Provider value={site}>
      <SkipLink />
      <Announcement hidden={page.landing} />
      <Header
        items={[
          ...navigation.header,
          ...listedIn("header", navigation.header).map((page) => ({
            ...page,
            type: "link" as const,
          })),
        ]}
        place={place}
      />
      <ContactBar place={place}>
        <main id="main" tabIndex={-1}>
          <MotionToggle />
          {page.draft && (
            <p className="label" data-urgent="">
              <Tag>{wording.document.draft}</Tag>
            </p>
          )}
          {children}
        </main>
      </ContactBar>
      <Footer
        columns={[...(page.landing ? [] : menus), { title: navigation.legalTitle, items: legal }]}
      />
    </SiteContext.Provider>
  );
}

/** The header and footer stay mounted from page to page. */
export function wrapPageElement({
  element,
  props,
}: Pick<WrapPageElementBrowserArgs, "element" | "props">): ReactElement {
  const page: PageFacts = props.pageContext ?? {};
  return (
    <Here.Provider value={page.address}>
      <Layout page={page}>{element}</Layout>
    </Here.Provider>
  );
}
