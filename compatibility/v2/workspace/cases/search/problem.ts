export const draw = () => ({ cells: [[{ label: 1, style: 'highlight' }]], caption: 'One', legend: { highlight: 'a route' } });
