// The parts of the API's JSON that the page reads. /openapi.json describes all of it.

export type Role = "agent" | "approver" | "admin";
export interface Caller { name: string | null; roles: Role[] }
export type Cell = string | number | boolean | null;

export interface Named { name: string; terms: Record<string, string[] | undefined> }
export interface Attribute extends Named { kind: string; unit?: string; values: Named[]; samples: string[]; complete?: boolean }
export interface EntityType extends Named { time?: string; attributes: Attribute[]; other_fields: Attribute[]; count: number; samples: string[] }
export interface Relation extends Named { from: string; to: string; attributes: Attribute[] }
export interface Concept extends Named { type: string; where: Record<string, string[]> }
export interface Threshold extends Named { type: string; concept?: string; attribute?: string; bound: number; standard: boolean }
export interface DomainMeasure extends Named, Partial<Record<"sum" | "average" | "min" | "max" | "median" | "dividend" | "divisor", string>> {
  type: string;
  concept?: string;
}
export interface Edge { from: string; condition: string; to: string }

export interface Domain {
  name: string;
  floor: number;
  margin: number;
  types: EntityType[];
  relations: Relation[];
  concepts: Concept[];
  measures: DomainMeasure[];
  thresholds: Threshold[];
  intents: Named[];
  examples: Record<string, string[] | undefined>;
  flow: Edge[];
}

export interface Answer { question_id: string; option_id?: string; text?: string }
export interface Request { conversation_id?: string; user?: string; text?: string; answers?: Answer[] }

export interface Candidate {
  id: string;
  type: string;
  name: string;
  score: number;
  valid: boolean;
  matched: string;
  parts: { name: string; value: number }[];
  fit: string | null;
}

export interface Mention {
  text: string;
  decision: string;
  rule: string;
  margin: number;
  entity: string | null;
  candidates: Candidate[];
  open: string[];
  evidence: string[];
}

export interface Detail { about: string; type: string; property?: string; value: string }
export interface Namesake { id: string; details: Detail[] }
/** One with no type is a term, which the page finds itself. */
export interface Completion { text: string; replaces: string; type?: string }

export interface Question { id: string; kind: string; text: string; options: { id: string; label: string; earlier?: boolean }[]; default: string | null }
export interface Period { text: string; start?: string; end?: string }
export interface Term { text: string; label: string; property: string; op: string; values: Cell[] }
export interface Fact { id: string; kind: string; key: string; value: string; label: string; evidence: string; scope: string }
export interface Group { key: string; value: Cell }
export type Row = Record<string, Cell | undefined>;

export interface Result {
  type: string;
  subjects: string[];
  period: Period | null;
  shape: string;
  caption: string;
  listing: string | null;
  value: number | null;
  unit: string | null;
  threshold: { op: string; value: number; met: boolean | null } | null;
  rows: Row[];
  more: boolean;
  groups: Group[];
  cypher: string;
  parameters: Record<string, unknown>;
  query: Query | null;
  costs: Cost[];
  table: Table | null;
  table_cypher: string;
  table_parameters: Record<string, unknown>;
}

/** The page adds `computed`, for a figure that is not a stored value. */
export interface Column { name: string; label: string; kind: string; unit: string | null; computed?: boolean }
export interface Table { columns: Column[]; rows: Cell[][]; more: boolean }

export interface Query extends Ranking {
  of: Step;
  show?: QueryColumn[];
  group_by?: QueryColumn[];
  having?: Condition[];
  distinct?: boolean;
  whether?: boolean;
}

export interface Step { relation?: string; reverse?: boolean; type?: string; where?: Condition[]; rank?: Ranking }
export interface Ranking { order?: (QueryColumn & { descending?: boolean })[]; skip?: number; top?: number; ties?: boolean; per?: QueryColumn[] }

export interface QueryColumn {
  via?: Step[];
  field?: string;
  bucket?: string;
  figure?: string;
  measure?: string;
  where?: Condition[];
  share?: boolean;
  growth_from?: Condition[];
  minus?: QueryColumn;
  over?: QueryColumn;
}

export interface Condition {
  is?: { text?: string; id?: string; evidence?: string[] };
  concept?: string;
  compare?: QueryColumn & { op?: string; value?: Cell; values?: Cell[]; vague?: string; other?: QueryColumn; to?: Query };
  during?: { text?: string; start?: string; end?: string; field?: string };
  has?: Step;
  only?: Step;
  not?: Condition;
  any?: Condition[];
  all?: Condition[];
}

export interface Cost { name: string; value: number; word: string | null; meaning: string | null }

export interface Action {
  id: string;
  conversation_id: string;
  name: string;
  state: string;
  reason: string;
  summary: string;
  created_at: string;
  expires_at: string | null;
  asked_by: string | null;
  earlier_decisions: { at: string; name: string; event: string; by: string; reason: string }[];
}

export interface Response {
  conversation_id: string;
  turn: number;
  status: string;
  language: string;
  message: string;
  preface: string;
  intent: string | null;
  mentions: Mention[];
  terms: Term[];
  questions: Question[];
  period: Period | null;
  results: Result[];
  unused: string[];
  facts: Fact[];
  actions: Action[];
  handoff: { summary: string } | null;
  replies: { turn: number; by: string | null; text: string }[];
  path: string[];
}

export interface Turn { request: Request; response: Response }
export interface ListedConversation { id: string; title: string; updated_at: string }
export interface Conversation { id: string; turns: Turn[]; questions: Question[]; facts: Fact[]; handoff: Response["handoff"] }

export interface Handoff {
  id: string;
  conversation_id: string;
  state: string;
  summary: string;
  asked_by: string | null;
  language: string;
  opened_at: string;
  expires_at: string;
  closed_by: string | null;
  turns: Turn[];
  actions: Action[];
}

export interface Word extends Fact { learnt_at: string | null; owner: string | null }
export interface WordList { words: Word[]; defaults: Word[] }
export interface Suggestion { id: string; kind: string; key: string; label: string | null; count: number; others: number }

export interface Share { count: number; of: number; share: number }
export type Measure = "one_answer" | "asked_again" | "mattered" | "corrected" | "completed";
export type Quality = Record<Measure, Share> & { questions: number };

export interface Stats {
  conversations: number;
  turns: number;
  requests: number;
  all: Quality;
  by_kind: Record<string, Quality>;
  completed_without_question: Share;
  names: { text: string; fallbacks: number; questions: number }[];
}
