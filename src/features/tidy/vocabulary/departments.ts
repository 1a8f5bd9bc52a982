import { electrical } from './shelves/electrical.ts';
import { materials } from './shelves/materials.ts';
import { paint } from './shelves/paint.ts';
import { plumbing } from './shelves/plumbing.ts';
import { safety, stationery, sundries } from './shelves/sundries.ts';
import { hardware, tools } from './shelves/tools.ts';

/** The demo's departments. Between phrases that fit equally well, the earlier department wins. */
export const departments = {
  Segurança: safety,
  Elétrico: electrical,
  Materiais: materials,
  Hidráulico: plumbing,
  Pintura: paint,
  Ferramentas: tools,
  Ferragens: hardware,
  Papelaria: stationery,
  Diversos: sundries,
};

/** The leading digits of the NCMs of a department or subcategory. The longest that fits counts. */
export const taxCodes: Readonly<Record<string, string>> = {
  'Materiais › Cimento e Cal': '2520 2522 2523',
  'Materiais › Areia e Pedra': '2505 2517',
  'Materiais › Argamassas e Rejuntes': '38245',
  'Materiais › Tijolos e Blocos': '6904 681011',
  'Materiais › Aço': '7213 7214 7216',
  'Materiais › Telhas': '6905 6811',
  'Materiais › Pisos e Revestimentos': '6907 6908 3918',
  'Materiais › Madeiras': '4407 4410 4411 4412',
  'Materiais › Portas e Janelas': '44181 44182 76101 73083',
  'Materiais › Impermeabilização': '6807 2715 38244',
  Hidráulico: '3917 7307 7411 7412 8481',
  'Hidráulico › Louças e Pias': '6910 3922 73241',
  'Hidráulico › Reservatórios': '39251',
  'Hidráulico › Chuveiros': '85161',
  'Hidráulico › Bombas': '8413',
  Elétrico: '8536 8504 8546',
  'Elétrico › Fios e Cabos': '8544',
  'Elétrico › Disjuntores e Quadros': '85362 8537 85381',
  'Elétrico › Iluminação': '8539 9405',
  Pintura: '3208 3209 3210',
  'Pintura › Corantes e Aditivos': '3206 3212',
  'Pintura › Solventes': '3814',
  'Pintura › Rolos e Pincéis': '96034',
  'Pintura › Preparação': '6805',
  Ferramentas: '8203 8205 8207',
  'Ferramentas › Obra e Jardim': '8201',
  'Ferramentas › Corte': '8202',
  'Ferramentas › Chaves': '8204',
  'Ferramentas › Brocas': '82075',
  'Ferramentas › Discos': '6804',
  'Ferramentas › Elétricas': '8467',
  'Ferramentas › Medição': '9017',
  Ferragens: '7318 8302',
  'Ferragens › Pregos': '7317',
  'Ferragens › Fechaduras e Cadeados': '8301',
  'Ferragens › Correntes, Arames e Telas': '7217 7313 7314 7315',
  'Segurança › Cabeça e Rosto': '65061 90049',
  'Segurança › Luvas': '42032 6116 40151',
  'Segurança › Calçados': '6401 6403',
  'Papelaria › Marcação': '9608 9609',
  'Diversos › Colas e Selantes': '3506',
  'Diversos › Lonas e Cordas': '5607',
  'Diversos › Limpeza': '3402 96039',
  'Diversos › Pilhas': '8506',
};
