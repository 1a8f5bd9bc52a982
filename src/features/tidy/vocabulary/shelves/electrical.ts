import { fittings } from './plumbing.ts';
import type { Shelves } from './shelf.ts';

export const electrical: Shelves = {
  'Eletrodutos e Caixas': `eletroduto, conduíte, condulete, canaleta, eletrocalha, perfilado, duto, cabeçote,
    ${fittings}/arruela/abraçadeira eletroduto/conduíte, ${fittings} eletroduto roscável/rosca/galvanizado/pvc,
    ${fittings} eletroduto galvanizado rosca, caixa luz/passagem/octogonal/derivação/embutir/sobrepor, tampa condulete, passa fio,
    derivação, mangueira corrugada`,
  'Fios e Cabos': `fio, cabinho, cordão, cabo flexível/cobre/pp/paralelo/coaxial/rede/telefônico/rígido/multipolar/hdmi/usb/elétrico/alumínio/utp,
    cabo?, patch cord`,
  'Disjuntores e Quadros': `disjuntor, quadro, barramento, dr, dps, idr, dispositivo dr/dps, fusível, contator, relé,
    caixa distribuição/medidor/padrão/disjuntor/medição/proteção, caixa distribuição embutir/sobrepor, centro medição, base fusível, chave seccionadora/partida/boia`,
  'Tomadas e Interruptores': `tomada, interruptor, módulo, pulsador, dimmer, variador, campainha, placa módulo/módulos/cega/posto/tomada/interruptor/furo,
    espelho placa/posto/cego, placa?, conjunto interruptor/tomada, sensor, botão liga/lig, suporte placa`,
  'Plugues e Extensões': `plugue, plug macho/fêmea, pino macho/fêmea/adaptador/polarizado, extensão, benjamim, filtro linha,
    adaptador tomada/universal, protetor raio/surto/tomada`,
  Iluminação: `lâmpada, luminária, refletor, spot, plafon, plafonier, arandela, pendente, lustre, abajur, projetor, reator, soquete, bocal,
    receptáculo, painel/fita/espeto/driver/mangueira led, driver, lanterna, fotocélula, relé fotoelétrico, globo, balizador`,
  'Postes e Aterramento': `poste, haste, isolador, armação, captor, minicaptor, mastro, para raio, grampo aterramento, alça preformada,
    transformador, cruzeta concreto, caixa aterramento, cordoalha cobre`,
  Acessórios: `fita isolante, abraçadeira nylon/plástica, terminal, conector, capacitor, borne, fixa fio/coaxial/cabo, organizador fio, prensa cabo,
    antena, divisor, emenda coaxial, sirene, interfone, nobreak, estabilizador, estanho, termorretrátil, rack, patch, controle ventilador`,
  Climatização: 'ventilador, exaustor, ar condicionado, climatizador',
};
