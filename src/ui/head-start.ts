export interface HeadStart<Question extends unknown[], Answer> {
  /** For a page's own script, which runs long before its island can. */
  start: (...question: Question) => void;
  /** Only the first time, and only for the same question, is this the answer already under way. */
  ask: (...question: Question) => Promise<Answer>;
  /** What `ask` is about to give, if it has already arrived. */
  peek: (...question: Question) => Answer | undefined;
}

interface EarlyCall<Answer> {
  question: string;
  answer: Promise<Answer>;
  arrived?: Answer;
}

/** Lets a call travel while the scripts that will show its answer are still on their way. */
export function withHeadStart<Question extends unknown[], Answer>(
  call: (...question: Question) => Promise<Answer>,
): HeadStart<Question, Answer> {
  let early: EarlyCall<Answer> | null = null;
  const earlyFor = (question: Question) =>
    early?.question === JSON.stringify(question) ? early : null;

  return {
    start(...question) {
      const started: EarlyCall<Answer> = {
        question: JSON.stringify(question),
        answer: call(...question),
      };
      early = started;
      started.answer.then(
        (answer) => (started.arrived = answer),
        // A failure is reported by whoever takes the answer.
        () => {},
      );
      // Back may bring this page out of the browser's cache much later.
      addEventListener('pagehide', () => (early = null), { once: true });
    },
    ask(...question) {
      const answer = earlyFor(question)?.answer;
      early = null;
      return answer ?? call(...question);
    },
    peek: (...question) => earlyFor(question)?.arrived,
  };
}
