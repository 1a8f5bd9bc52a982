/** The page that a customer's invitation opens. The token follows the `#`. */
export const INVITATION_PATH = '/meu-cadastro';
