interactor: interactor.js
cases: [{ input: 1 2 }, { input: 2 2 }]
