// What the analysis board is sent, as bot/web/analysis makes it. Only the type check reads this.

import type { Scene } from "./frames.js";

export interface GameOption {
  name: string;
  about: string;
  choices: string[];
  bounds: [low: number, high: number] | null;
}

export interface Catalogue {
  type: "catalogue";
  games: { name: string; title: string; format: string; canEdit: boolean; options: GameOption[] }[];
  words: Record<string, string>;
}

/** A game to step through, or a position with no moves. */
export interface Study {
  type: "study";
  n?: number;
  game: string;
  title: string;
  line: string;
  /** Now and then with the position line that follows the move. */
  plies: [seat: number, move: string, name: string, line: string][];
  sides: { mark: string; colour: string; name: string; toMove: string }[];
  result: string;
  canEdit: boolean;
  canTurn: boolean;
  hasSecrets: boolean;
  viewer?: number;
  ply?: number;
  notice?: string;
}

export interface Board {
  type: "board";
  n: number;
  line: string;
  scene: Scene;
  /** That of the move that led here. */
  name: string;
  mover: number;
  standings: string[];
  ending: string;
  places: number[] | null;
}

export interface Candidate {
  move: string;
  name: string;
  chance: string;
  share: number | null;
  isProven: boolean;
}

export interface Draft {
  type: "draft";
  n: number;
  line: string;
  scene: Scene;
  tools: { label: string; seat: number | null }[];
  count: { label: string; values: number[]; most: number } | null;
  mover: number;
  choosesMover: boolean;
  /** Why it is not possible, if it is not. */
  fault: string;
  /** Whether its line says all, so that the changes so far need not be sent again. */
  isSettled: boolean;
}

export type AnalysisFrame =
  | Catalogue
  | Study
  | Board
  | Draft
  | { type: "choose" }
  | { type: "best"; n: number; moves: Candidate[]; looks: number }
  | { type: "searched"; n: number; refusal: string };
