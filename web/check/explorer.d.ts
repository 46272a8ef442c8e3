// The explorer's page.js follows look.js in one module, so it has these without an import.

type Look = typeof import("../look.js");

declare const MARKS: Look["MARKS"];
declare const NAMES: Look["NAMES"];
declare const NEXT_COLOUR: Look["NEXT_COLOUR"];
declare const byId: Look["byId"];
declare const capital: Look["capital"];
declare const counted: Look["counted"];
declare const element: Look["element"];
declare const number: Look["number"];
declare const paint: Look["paint"];
declare const pick: Look["pick"];
declare const row: Look["row"];
declare const upper: Look["upper"];
