import type { ReviewSummary } from '../contracts.ts';

/** The open review, as the screen's parts share it. */
export interface Review extends ReviewSummary {
  id: string;
  /** Has the proposals made again. */
  reopen: () => void;
}
