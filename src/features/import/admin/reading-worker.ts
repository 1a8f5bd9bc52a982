import { ReadingDesk } from './reading-desk.ts';

export interface Call {
  step: keyof ReadingDesk;
  input: unknown;
}

export type Answer = { result: unknown } | { failure: string };

const desk = new ReadingDesk();

async function answerTo({ step, input }: Call): Promise<Answer> {
  try {
    return { result: await desk[step](input as never) };
  } catch (error) {
    return { failure: String(error) };
  }
}

addEventListener('message', ({ data }: MessageEvent<Call>) => {
  void answerTo(data).then((answer) => postMessage(answer));
});
