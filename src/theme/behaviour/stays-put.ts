/** The router state of a change of address, such as a filter's, that moves neither the page nor the focus. */
export const staysPut = 'stays-put';
