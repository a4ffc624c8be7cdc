#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int tests;
    cin >> tests;
    map<int, int> counts;
    while (tests--) {
        int n;
        cin >> n;
        counts.clear();
        long long pairs = 0;
        for (int i = 0; i < n; i++) {
            int value;
            cin >> value;
            pairs += counts[value - i]++;
        }
        cout << pairs << '\n';
    }
}
