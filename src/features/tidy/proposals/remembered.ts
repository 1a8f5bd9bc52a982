/** Far more than the different words of a catalogue. */
const MOST_ANSWERS = 100_000;

/** A catalogue repeats a few thousand words, so what is worked out for one is kept. */
export function remembered<Answer>(work: (text: string) => Answer): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    if (answers.size > MOST_ANSWERS) answers.clear();
    if (!answers.has(text)) answers.set(text, work(text));
    return answers.get(text) as Answer;
  };
}
