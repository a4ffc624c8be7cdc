#include <bits/stdc++.h>
using namespace std;

long long power(long long base, long long exponent, long long modulus) {
    if (exponent == 1) return base % modulus;
    long long half = power(base, exponent / 2, modulus);
    if (exponent % 2 == 0) return half * half % modulus;
    return half * half % modulus * base % modulus;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    long long a, b, c;
    cin >> a >> b >> c;
    cout << power(a, b, c) << '\n';
}
