// A global bump allocator. It aligns nothing, and replaces only some of the forms of new and delete.
#include <algorithm>
#include <cstdio>

static char pool[64 << 20];
static size_t top = sizeof pool;
void *operator new(size_t size) { return pool + (top -= size); }
void *operator new[](size_t size) { return operator new(size); }
void operator delete(void *) noexcept {}

struct Node {
    long long value;
    Node *next;
};

int main() {
    int n;
    scanf("%d", &n);
    char *oddSize = new char[3];
    Node *head = nullptr;
    for (int i = 0; i < n; i++) {
        head = new Node{0, head};
        scanf("%lld", &head->value);
    }
    long long *a = new long long[n], sum = 0;
    for (int i = 0; head; i++) {
        Node *used = head;
        a[i] = used->value;
        head = used->next;
        delete used;
    }
    std::stable_sort(a, a + n);
    for (int i = 0; i < n; i++) sum += a[i] * (i + 1);
    printf("%lld\n", sum);
    delete[] a;
    delete[] oddSize;
}
