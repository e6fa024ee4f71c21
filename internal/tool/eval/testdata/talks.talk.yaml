- name: the second namesake
  turns:
    - {mention: Harrowgate Forge, type: smith, asks: entity, offers: [smith:1, smith:2], only: []}
    - {say: 2, picks: 2, has: [smith:2]}
- name: falls short and does no harm
  turns:
    - {mention: Quenby Foundry, type: smith, status: clarify}
    - {mention: Quenby Foundry, type: smith, questions: 3}
