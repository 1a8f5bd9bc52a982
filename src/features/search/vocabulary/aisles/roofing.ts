export const roofing = `
  brasilit, eternit, amianto > fibrocimento
  brasilit, eternit ~ telha fibrocimento
  telha ondulada ~ telha fibrocimento
  telha de zinco, folha de zinco, telha de metal, telha de chapa, telha metálica > telha galvanizada, telha galvalume, telha aço, telha metálica, telha zincada
  telha sanduíche > telha termoacústica, telha termoisolante, telha isolante
  telha de barro > telha cerâmica
  barro > cerâmica
  telha transparente, telha de luz > telha translúcida, telha incolor, telha fibra vidro, telha vidro, telha policarbonato
  capa e canal, capa canal ~ colonial
  cumeeira = cumieira = cumeira = capote = goiva
  rufo = algeroz
  bica de telhado > calha
  cano de calha, descida de calha > condutor
  manta de telhado, subcobertura, manta de alumínio > manta térmica, subcobertura, manta aluminizada
  fita de goteira, fita asfáltica, fita de telhado, manta adesiva, veda tudo ~ manta asfáltica, fita asfáltica, fita aluminizada, fita multiuso
  veda calha, cola de calha, silicone de calha > veda calha, selante calha ~ selante pu
  prego de telha, prego de brasilit, prego de eternit > prego telheiro, prego telha
  parafuso de telha, parafuso de brasilit, parafuso de eternit > parafuso telha, parafuso telheiro, parafuso fibrocimento
  gancho de telha > haste telha, gancho telha
  roda forro, rodaforro, moldura de forro, acabamento de forro > roda forro, rodaforro, meia cana
  lambri ~ forro
  sanca ~ moldura
  manta de goteira > manta asfáltica, fita asfáltica ~ manta líquida
`;
