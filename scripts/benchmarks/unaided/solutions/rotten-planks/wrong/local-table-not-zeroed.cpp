// Skips rotten planks in a local table that was never zeroed, and reads their entries later.
#include <iostream>
#include <string>
using namespace std;

const int MOD = 1e9 + 7;

int main() {
    int n;
    string s;
    cin >> n >> s;
    long long ways[100005];
    ways[0] = 1;
    for (int i = 1; i <= n + 1; i++) {
        if (i <= n && s[i - 1] == 'x') continue;
        long long sum = 0;
        for (int j = 1; j <= 3 && j <= i; j++) sum += ways[i - j];
        ways[i] = sum % MOD;
    }
    cout << ways[n + 1] << '\n';
}
