interactor: { program: talk.js, protocol: kattis }
cases: [{ input: 1 2 }, { input: 2 2 }]
