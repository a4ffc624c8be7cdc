#include <bits/stdc++.h>
using namespace std;

bool isPrime(int value) {
    for (int divisor = 2; divisor * divisor <= value; divisor++) {
        if (value % divisor == 0) return false;
    }
    return value > 1;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, primes = 0;
    cin >> n;
    while (n--) {
        int value;
        cin >> value;
        primes += isPrime(value);
    }
    cout << primes << '\n';
}
