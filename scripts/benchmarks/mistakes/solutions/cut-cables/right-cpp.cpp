#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int k, needed;
    cin >> k >> needed;
    vector<int> cables(k);
    for (int& cable : cables) cin >> cable;
    long long low = 1, high = *max_element(cables.begin(), cables.end());
    while (low <= high) {
        long long length = (low + high) / 2, pieces = 0;
        for (int cable : cables) pieces += cable / length;
        if (pieces >= needed) low = length + 1;
        else high = length - 1;
    }
    cout << high << '\n';
}
