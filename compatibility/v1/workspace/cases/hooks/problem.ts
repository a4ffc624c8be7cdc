export const valid = (input: string) => input !== '' || 'empty';
export const generate = () => '1\n2 1\n0 1\n1 2\na\n0 1 1\n1 2\n';
export const check = ({ input, actual }: { input: string; actual: string }) => input[0] === actual[0];
export const draw = () => ({ cells: [[{ label: 1, style: 'solid' }]], caption: 'One', legend: { solid: 'wall' } });
