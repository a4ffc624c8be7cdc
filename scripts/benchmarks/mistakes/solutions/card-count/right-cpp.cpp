#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, m;
    cin >> n;
    vector<int> cards(n);
    for (int& card : cards) cin >> card;
    sort(cards.begin(), cards.end());
    cin >> m;
    while (m--) {
        int value;
        cin >> value;
        auto [first, last] = equal_range(cards.begin(), cards.end(), value);
        cout << last - first << (m ? ' ' : '\n');
    }
}
