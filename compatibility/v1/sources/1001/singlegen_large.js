console.log(9, 9);
