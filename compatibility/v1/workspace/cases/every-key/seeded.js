console.log(process.argv[2] % 9, Number(process.argv[3]));
