throw new Error('No room for a thread');
