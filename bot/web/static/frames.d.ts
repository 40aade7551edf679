// What the server sends, as bot/web/live makes it. Only the type check reads this file.

export type Scene = Parameters<ReturnType<typeof import("./board.js").createBoard>["show"]>[0];

export interface Control {
  label: string;
  id?: string;
  url?: string;
  look?: string;
  off?: boolean;
  /** It opens a list of these. */
  choices?: Control[];
}

export interface Side {
  mark: string;
  colour: string;
  name: string;
  standing: string;
  isActive: boolean;
  place: number | null;
  deadline?: number;
  seconds?: number;
}

export interface Match {
  type: "match";
  id: number;
  revision: number;
  title: string;
  link: string;
  stage: "lobby" | "setup" | "playing" | "over";
  seat: number | null;
  isAwaited: boolean;
  /** A move is only a vote, so the board goes back to where it was. */
  isVote: boolean;
  turnAt: number | null;
  status: string;
  news: string;
  stakes: string;
  footers: string[];
  sides: Side[];
  scene: Scene | null;
  moves: [seat: number, name: string][];
  buttons: Control[];
}

export interface Position {
  type: "position";
  game: string;
  title: string;
  ply: number;
  wayBack: string;
  revision: number;
  status: string;
  scene: Scene;
  buttons: Control[];
}

export interface Sheet {
  type: "sheet";
  text: string;
  rows: { menu?: string; controls: Control[] }[];
  file: { name: string; url: string; about: string } | null;
}

export interface Line {
  id: number;
  title: string;
  against: string;
  isAwaited: boolean;
  hasBegun: boolean;
}

export interface Hello {
  type: "hello";
  member: string;
  now: number;
  language: string;
  words: Record<string, string>;
  ways: Control[];
  menu: Control[];
}

export type Frame =
  | Hello
  | Match
  | Position
  | Sheet
  | import("./analysis-frames.js").AnalysisFrame
  | { type: "list"; matches: Line[] }
  | { type: "name"; id: string; name: string }
  | { type: "notice"; text: string }
  | { type: "close" }
  | { type: "sprites"; sprites: NonNullable<Scene["sprites"]> }
  | { type: "go"; id: number }
  | { type: "gone"; id: number }
  | { type: "done"; n: number; refused: boolean }
  | { type: "pong"; now: number };
