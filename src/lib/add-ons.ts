import type { ElementType } from "react";

/** Components that only the pages which show them load, by section type or by tag in a body. */
export const ADD_ONS: Record<string, ElementType> = {};
