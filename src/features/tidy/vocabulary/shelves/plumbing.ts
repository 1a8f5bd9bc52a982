import type { Shelves } from './shelf.ts';

export const fittings =
  'tubo/cano/joelho/cotovelo/curva/luva/tê/cap/união/bucha/adaptador/niple/nipel/junção/redução/cruzeta/plug/tampão/flange/conector';

export const plumbing: Shelves = {
  'Água Quente': `${fittings} cpvc/ppr/pex/aquatherm/quente, tubo/cotovelo/luva/tê/curva/bucha/união/conector/tampão cobre/bronze,
    ${fittings} cpvc/ppr/pex soldável/roscável/rosca, distribuidor pex, aquecedor, boiler`,
  Esgoto: `${fittings} esgoto, ${fittings} esgoto soldável, ${fittings} série, anel esgoto/borracha/vedação, junção,
    caixa sifonada/gordura/inspeção, fossa, til, selim, sumidouro, terminal ventilação, válvula esgoto, tampão articulado/fofo,
    tubo dreno/drenagem/pluvial, prolongamento/prolongador caixa, porta grelha`,
  Galvanizados: `${fittings} galvanizado, ${fittings} galvanizado rosca/roscável`,
  'Água Fria': `${fittings} soldável/marrom/lr/pba/defofo/pead, ${fittings} soldável rosca, adaptador caixa/flange/curto/longo,
    colar tomada, extremidade pba`,
  Roscáveis: `${fittings} roscável/rosca/rosqueável, niple, nipel`,
  'Tubos e Conexões': `joelho, cotovelo, tê, cap, união, curva, redução, flange, tubo pvc/aço/polietileno, cano, tubo?,
    luva redução/correr/pvc/metal/carbono, bucha redução, plug metal/pvc, cruzeta, prolongador metal/cromado, espigão, tampão?,
    ${fittings} carbono soldável/rosca`,
  Registros:
    'registro, válvula retenção/esfera/gaveta/poço/pé, acabamento registro, base registro, hidrômetro, válvula',
  Torneiras: 'torneira, misturador, monocomando, arejador, bica, bico/acabamento torneira',
  Chuveiros: `chuveiro, ducha, chuveirinho, resistência, braço chuveiro, desviador, pressurizador chuveiro`,
  Reservatórios:
    "caixa d'água, reservatório, cisterna, boia, torneira boia, tampa caixa água, tanque polietileno",
  'Louças e Pias': `vaso sanitário, bacia sanitária/caixa/convencional/kit, assento, pia, cuba, lavatório, tanque, mictório, bidê,
    coluna lavatório, gabinete, bancada, caixa descarga/acoplada, banheira`,
  'Acessórios de Banheiro': `saboneteira, papeleira, toalheiro, porta toalha/shampoo/papel/sabonete, barra apoio, dispenser,
    kit banheiro, armário banheiro, nicho, acessório banheiro`,
  Reparos: `reparo, carrapeta, vedante, oring, o ring, canopla, acabamento válvula, válvula descarga, obturador, mecanismo, gaxeta`,
  Instalação: `sifão, engate, rabicho, ralo, ralinho, grelha, veda rosca, fita veda, fita teflon, spud, tubo ligação/descarga,
    válvula lavatório/pia/tanque/americana/escoamento, bolsa vaso/ligação, anel cera, ligação, entrada/saída máquina, pasta lubrificante,
    parafuso assento`,
  Mangueiras:
    'mangueira, mangote, esguicho, aspersor, engate/emenda/adaptador/união/suporte mangueira, engate rápido, gotejador',
  Bombas: 'bomba, motobomba, pressurizador, eletrobomba, pressostato',
  Filtros:
    'filtro água/barro/torneira/parede, refil filtro/purificador, purificador água, vela filtro, filtro?',
  Calhas:
    'calha, rufo, bocal/suporte/esquadro/emenda/cabeceira/condutor/vedação/joelho/acoplamento calha, condutor pluvial',
  Gás: 'regulador/registro/mangueira/rabicho/kit gás, gás espigão, manômetro',
};
