// Trusts unordered_map with its default hash, under which keys can share one bucket.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n;
    unordered_map<int, int> counts;
    while (n--) {
        int card;
        cin >> card;
        counts[card]++;
    }
    cin >> m;
    while (m--) {
        int value;
        cin >> value;
        auto found = counts.find(value);
        cout << (found == counts.end() ? 0 : found->second) << (m ? ' ' : '\n');
    }
}
