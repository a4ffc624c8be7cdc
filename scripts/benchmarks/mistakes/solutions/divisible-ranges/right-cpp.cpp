#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n >> m;
    vector<int> counts(m);
    counts[0] = 1;
    long long ranges = 0;
    for (int i = 0, remainder = 0; i < n; i++) {
        int value;
        cin >> value;
        remainder = (remainder + value) % m;
        ranges += counts[remainder]++;
    }
    cout << ranges << '\n';
}
