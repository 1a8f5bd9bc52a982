export const MAX_ROWS = 60_000;
export const MAX_FILE_BYTES = 50 * 1024 * 1024;

const MESSAGES = {
  empty: 'O arquivo está vazio.',
  'too-large': 'O arquivo passa de 50 MB, mesmo que só depois de descompactado. Divida a lista.',
  'too-many-rows': 'O arquivo tem mais de 60.000 linhas. Divida a lista em partes menores.',
  'unknown-format':
    'Este tipo de arquivo não pode ser lido. Salve a lista como CSV, .xlsx, .xls ou .ods.',
  damaged: 'A planilha está danificada ou incompleta. Exporte ou salve o arquivo de novo.',
  encrypted: 'A planilha está protegida por senha. Salve uma cópia sem senha.',
  'no-products': 'Não há uma lista de produtos neste arquivo.',
};

export type UnreadableCode = keyof typeof MESSAGES;

/** Nothing in the file can be used. The message is for the shopkeeper. */
export class UnreadableFile extends Error {
  readonly code: UnreadableCode;

  constructor(code: UnreadableCode, options?: ErrorOptions) {
    super(MESSAGES[code], options);
    this.code = code;
  }
}
