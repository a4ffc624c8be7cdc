#include <bits/stdc++.h>
using namespace std;

int values[500000], merged[500000];
long long swaps = 0;

void mergeSort(int low, int high) {
    if (high - low < 2) return;
    int middle = (low + high) / 2;
    mergeSort(low, middle);
    mergeSort(middle, high);
    for (int i = low, left = low, right = middle; i < high; i++) {
        if (right == high || (left < middle && values[left] <= values[right])) {
            merged[i] = values[left++];
        } else {
            merged[i] = values[right++];
            swaps += middle - left;
        }
    }
    copy(merged + low, merged + high, values + low);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n;
    cin >> n;
    for (int i = 0; i < n; i++) cin >> values[i];
    mergeSort(0, n);
    cout << swaps << '\n';
}
