console.log(process.argv[2] % 9, 1);
