import type { Shelves } from './shelf.ts';

export const tools: Shelves = {
  Manuais: `martelo, marreta, talhadeira, ponteiro, alicate, lima, grosa, formão, torquês, rebitador, grampeador, morsa, torno, sargento,
    grampo mola/sargento/marceneiro, pé cabra, alavanca, pistola, aplicador, tarraxa, escova aço, plaina, punção, ventosa, almotolia, macaco`,
  Chaves: 'chave, soquete sextavado/estriado, bits, bit, ponteira, catraca',
  Corte: `serrote, estilete, arco serra, lâmina, serra manual, tesoura, tesourão, facão, canivete, cortador, riscador, rodel, machado, machadinha, corta`,
  Medição:
    'trena, nível, esquadro, prumo, paquímetro, metro, multímetro, alicate amperímetro, linha pedreiro, compasso, mangueira nível',
  Pedreiro:
    'colher pedreiro, desempenadeira, régua, masseira, peneira, caixa massa, balde pedreiro/obra/concreto, desempoladeira',
  'Obra e Jardim': `pá, enxada, enxadão, enxadinha, picareta, cavadeira, carrinho, carriola, escada, ancinho, rastelo, foice, sacho, pazinha, pulverizador, regador,
    cabo madeira/enxada, vassoura grama, pneu/câmara/roda carrinho, andaime, cavalete`,
  Elétricas: `furadeira, parafusadeira, esmerilhadeira, lixadeira, politriz, martelete, serra circular/mármore/tico, soprador, microrretífica, retífica, multicortadora, tupia,
    máquina solda, ferro solda, lavadora, roçadeira, aparador grama, aspirador pó, martelo demolidor/rompedor/perfurador, carvão bosch/makita/dewalt/furadeira/esmerilhadeira, mandril, esmeril,
    bateria/carregador bosch/makita/dewalt/parafusadeira`,
  Brocas: 'broca, serra copo, escareador, fresa, coroa',
  Discos: 'disco, rebolo, lâmina diamantada, prato borracha/lixadeira',
  Solda: 'eletrodo, solda, lente solda, maçarico, vareta solda',
  Organização: 'caixa/maleta/bolsa/cinto ferramentas, maleta',
  Máquinas: `betoneira, compressor, compactador, gerador, grupo gerador, vibrador, guincho, talha, perfuratriz, motor, cortadeira, placa vibratória,
    rolo compactador, trator, escavadeira, retroescavadeira, miniescavadeira, minicarregadeira, motoniveladora, pá carregadeira, guindaste, guindauto, grua, usina, máquina?`,
};

export const hardware: Shelves = {
  Parafusos: 'parafuso',
  'Porcas e Arruelas': 'porca, arruela',
  'Barras Roscadas': 'barra roscada/rosqueável/rosca, tirante, vergalhão roscado',
  Pregos: 'prego, tacha, percevejo, grampo cerca, pino aço',
  Buchas:
    'bucha nylon/parede/gesso/drywall/tijolo/plástica/fixação/anel, bucha?, chumbador, parabolt',
  Rebites: 'rebite',
  Ganchos: 'gancho, pitão, escápula, mosquetão, olhal, armador rede',
  'Fechaduras e Cadeados':
    'fechadura, cadeado, ferrolho, trinco, tarjeta, fecho, cilindro, maçaneta, tranqueta, cremona, aldrava, porta cadeado, roseta, trava',
  'Portas e Móveis': `dobradiça, puxador, rodízio, corrediça, gonzo, mola, roldana, trilho, pé móveis/cadeira/mesa, sapata, olho mágico, veda porta,
    fixador/batedor/amortecedor porta, amortecedor, número residencial/casa, barra antipânico, caixa correio, tapa furo, cavilha, tubo cabideiro, varão`,
  Suportes: 'suporte, mão francesa, cantoneira, abraçadeira, braçadeira, prateleira',
  'Correntes, Arames e Telas':
    'corrente, arame, tela, cabo aço, concertina, esticador, sapatilha, grampo cabo, cordoalha',
};
