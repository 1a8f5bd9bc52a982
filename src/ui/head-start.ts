export interface HeadStart<Question extends unknown[], Answer> {
  /** For a page's own script, which runs long before its island can. */
  start: (...question: Question) => void;
  /** Only the first time, and only for the same question, is this the answer already under way. */
  ask: (...question: Question) => Promise<Answer>;
}

/** Lets a call travel while the scripts that will show its answer are still on their way. */
export function withHeadStart<Question extends unknown[], Answer>(
  call: (...question: Question) => Promise<Answer>,
): HeadStart<Question, Answer> {
  let early: { question: string; answer: Promise<Answer> } | null = null;
  return {
    start(...question) {
      early = { question: JSON.stringify(question), answer: call(...question) };
      // A failure is reported by whoever takes the answer.
      early.answer.catch(() => {});
      // Back may bring this page out of the browser's cache much later.
      addEventListener('pagehide', () => (early = null), { once: true });
    },
    ask(...question) {
      const answer = early?.question === JSON.stringify(question) ? early.answer : null;
      early = null;
      return answer ?? call(...question);
    },
  };
}
