export const linkGroups = [
  {
    title: 'Institucional',
    links: [
      { href: '/sobre', label: 'Sobre' },
      { href: '/quem-somos', label: 'Quem Somos' },
      { href: '/trabalhe-conosco', label: 'Trabalhe Conosco' },
      { href: '/contato', label: 'Contato' },
    ],
  },
  {
    title: 'Ajuda',
    links: [
      { href: '/atendimento', label: 'Atendimento' },
      { href: '/central-ajuda', label: 'Central de Ajuda' },
      { href: '/politica-entrega', label: 'Política de Entrega' },
      { href: '/trocas-devolucoes', label: 'Trocas e Devoluções' },
    ],
  },
];
