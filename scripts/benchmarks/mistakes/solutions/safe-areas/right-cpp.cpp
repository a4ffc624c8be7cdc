#include <bits/stdc++.h>
using namespace std;

int n, height[100][100];
bool seen[100][100];

bool explore(int row, int column, int rain) {
    if (row < 0 || row >= n || column < 0 || column >= n) return false;
    if (seen[row][column] || height[row][column] <= rain) return false;
    seen[row][column] = true;
    explore(row - 1, column, rain);
    explore(row + 1, column, rain);
    explore(row, column - 1, rain);
    explore(row, column + 1, rain);
    return true;
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> n;
    for (int row = 0; row < n; row++) {
        for (int column = 0; column < n; column++) cin >> height[row][column];
    }
    int best = 0;
    for (int rain = 0; rain < 100; rain++) {
        memset(seen, 0, sizeof seen);
        int areas = 0;
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) areas += explore(row, column, rain);
        }
        best = max(best, areas);
    }
    cout << best << '\n';
}
