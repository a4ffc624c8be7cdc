// A treap whose priorities are a hash that overflows on purpose, in a pool that is never freed.
#include <stdio.h>
#include <stdlib.h>

typedef struct Node {
    int value;
    unsigned long long priority;
    struct Node *child[2];
} Node;

long long sum, place;

unsigned long long mix(unsigned long long x) {
    x *= 0x9e3779b97f4a7c15;
    return (x ^ x >> 31) * 0xbf58476d1ce4e5b9;
}

Node *insert(Node *root, Node *node) {
    if (!root) return node;
    int side = node->value > root->value;
    Node *child = root->child[side] = insert(root->child[side], node);
    if (child->priority <= root->priority) return root;
    root->child[side] = child->child[!side];
    child->child[!side] = root;
    return child;
}

void visit(Node *node) {
    if (!node) return;
    visit(node->child[0]);
    sum += node->value * ++place;
    visit(node->child[1]);
}

int main(void) {
    int n;
    scanf("%d", &n);
    Node *pool = calloc(n, sizeof *pool), *root = NULL;
    for (int i = 0; i < n; i++) {
        scanf("%d", &pool[i].value);
        pool[i].priority = mix(i);
        root = insert(root, pool + i);
    }
    visit(root);
    printf("%lld\n", sum);
}
