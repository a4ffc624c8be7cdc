console.log(99, 99);
