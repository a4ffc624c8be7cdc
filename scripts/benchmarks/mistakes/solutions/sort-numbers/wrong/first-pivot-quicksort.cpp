// Quicksort always takes the first element as its pivot.
#include <bits/stdc++.h>
using namespace std;

void quicksort(vector<int>& values, int low, int high) {
    if (low >= high) return;
    int split = low;
    for (int i = low + 1; i <= high; i++) {
        if (values[i] < values[low]) swap(values[++split], values[i]);
    }
    swap(values[low], values[split]);
    quicksort(values, low, split - 1);
    quicksort(values, split + 1, high);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    vector<int> values(n);
    for (int& value : values) cin >> value;
    quicksort(values, 0, n - 1);
    for (int value : values) cout << value << '\n';
}
