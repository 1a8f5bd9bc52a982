import { firstMatch } from './first-match.ts';
import { plainWords } from './plain-words.ts';

const categories = {
  'categoria-eletrico': /\b(eletric[oa]s?|iluminacao)\b/,
  'categoria-hidraulico': /\b(hidraulic[oa]s?|conexoes)\b/,
  'categoria-ferragens': /\b(ferragem|ferragens|fixacao)\b/,
  'categoria-pintura': /\b(pinturas?|tintas?)\b/,
  'categoria-seguranca': /\b(seguranca|epis?)\b/,
  'categoria-papelaria': /\bpapelaria\b/,
  'categoria-diversos': /\b(diversos|utilidades|limpeza)\b/,
  'categoria-materiais': /^materia(l|is)( basicos?| construcao)?$|^(construcao|alvenaria)\b/,
};

export function categoryDrawing(name: string): string | undefined {
  const words = plainWords(name);
  // `Ferramentas Elétricas` are tools before they are electrical.
  return words.startsWith('ferramenta') ? 'categoria-ferramentas' : firstMatch(categories, words);
}
