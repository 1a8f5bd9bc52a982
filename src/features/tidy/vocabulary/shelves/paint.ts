import { colourWords } from '#features/search/vocabulary/colours.ts';
import type { Shelves } from './shelf.ts';

const colours = [...colourWords].join('/');
export const carMakes =
  'fiat/ford/gm/chevrolet/vw/volkswagen/renault/peugeot/citroën/honda/toyota/hyundai/nissan/jeep/mitsubishi/kia/mercedes/volvo/scania/jac/chery/audi/bmw/iveco';

export const paint: Shelves = {
  Sprays: 'spray, tinta/esmalte/verniz/primer/fundo spray/aerossol, colorgin',
  Automotiva: `tinta/esmalte/verniz/primer/base automotivo/poliéster/nitro, massa poliéster/plástica/rápida/polir, poliéster, laca, duco, batida/bate pedra,
    ${colours} ${carMakes}, prato/suporte boina, vitrificador, revitalizador, aditivo texturizador/flexibilizante,
    emborrachamento, polidor, boina, lustrador, cera automotiva/polir, líquido polidor, desengraxante, wash primer`,
  'Esmaltes e Vernizes': `esmalte, verniz, stain, resina, seladora, impregnante, sintético, tinta esmalte/óleo/epóxi/sintética/pu,
    epóxi, pu, poliuretano, coralit, cetol, osmocolor, polisten, hammerite, ferrolack`,
  'Tintas para Parede': `tinta, látex, acrílico, pva, coralar, metalatex, novacor, decora, rende muito, base acrílica/látex/tinta/fosca/acetinada,
    cal pintura, fixador cal, liquibrilho, semibrilho, fosco, acetinado, piso/telha/gesso/parede litro`,
  'Massas e Texturas':
    'massa corrida/acrílica/pva/madeira/niveladora, textura, grafiato, texturato, cimento queimado, efeito, gel envelhecedor, massa?',
  'Fundos e Seladores':
    'fundo, selador, primer, zarcão, preparador, convertedor, galvite, promotor aderência',
  'Corantes e Aditivos':
    'corante, pigmento, tingidor, concentrado, colorante, pó xadrez, xadrez, catalisador, endurecedor, secante, retardador',
  Solventes:
    'thinner, tíner, aguarrás, solvente, diluente, removedor, querosene, redutor, óleo linhaça, água raz, raz',
  'Rolos e Pincéis': `rolo, pincel, trincha, broxa, brocha, bandeja, garfo rolo/pintura, suporte rolo, extensor, cabo extensor, mini rolo, rolinho, caçamba pintura,
    kit pintura, pistola pintura/gravidade/sucção/hvlp, misturador tinta, copo/caneca pistola/catálise, aerógrafo`,
  Preparação: `lixa, tira lixa, hookit, trizact, folha/correia/espuma/manta abrasiva, prato hookit, taco lixador, celuloide, papel kraft,
    espátula, fita crepe/automotiva, papel/plástico mascaramento, estopa, folha lixa, palha aço, esponja abrasiva, taco lixa, raspador, papelão`,
};
